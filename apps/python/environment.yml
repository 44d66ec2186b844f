name: iroko
channels: [conda-forge]
dependencies:
  - python>=3.10
  - pip
  - hatchling
  # The package needs these.
  - jpype1
  - gymnasium
  - numpy
  - pillow
  - tqdm
  # The manual uses these.
  - matplotlib-base
  - pandas
  - pytorch-cpu
  - stable-baselines3
  # The checks.
  - pytest
  - ruff
  - mypy
