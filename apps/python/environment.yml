name: iroko
channels: [conda-forge]
dependencies: [python>=3.10, pip, jpype1, gymnasium, numpy, pandas, hatchling, pytest, ruff, mypy]
