"""What one move of a slider costs in Jupyter's kernel, for every explorer.

Each slider is stepped through its values. Every move timed is to a frame not drawn before, from
setting the widget's value to having the new image ready to send.
"""

import statistics
import time

from exercises_lib.figures.catalogue import pictures
from exercises_lib.jupyter.sliders import Sliders

if __name__ == "__main__":
    print("| Explorer | Median move | Slowest |\n|---|--:|--:|")
    for picture in (picture for picture in pictures().values() if picture.controls):
        milliseconds = []
        for slider in Sliders(picture).sliders.values():
            for index in sorted(set(range(len(slider.options))) - {slider.index}):
                start = time.perf_counter()
                slider.index = index
                milliseconds.append(1000 * (time.perf_counter() - start))
        median, slowest = statistics.median(milliseconds), max(milliseconds)
        print(f"| `{picture.id}` | {median:.0f} ms | {slowest:.0f} ms |")
