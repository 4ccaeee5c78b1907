"""One whole `cardjudge rule`, from the start of the process to its end: python benchmarks/one_ruling.py"""

import os
import subprocess
import sys
import tempfile
from functools import partial

from calibration import in_loops


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode compiled. The first run of each example does that here.
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        for example in sys.argv[1:] or ("hololive/stone-axe", "magic/blood-moon"):
            command = [sys.executable, "-m", "cardjudge", "rule", example]
            run = partial(subprocess.run, command, env=environment, stdout=subprocess.DEVNULL, check=True)
            run()
            print(f"{example}: {in_loops(run):.2f} loops")


if __name__ == "__main__":
    main()
