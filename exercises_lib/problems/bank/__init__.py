"""The problems. Every Template in a module here, or in a list in one, joins the bank."""
