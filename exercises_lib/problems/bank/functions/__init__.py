"""Write-a-function tasks, a module for each part of the course."""
