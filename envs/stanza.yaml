# The environment of English parsing when the analyser is stanza.
channels: [conda-forge]
dependencies:
  - python=3.11
  - pytorch-cpu=2.13.0 # pip's build would bring gigabytes of CUDA
  - pip
  - pip:
      - numpy==2.4.6
      - stanza==1.15.1
