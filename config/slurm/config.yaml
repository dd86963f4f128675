# snakemake --profile config/slurm        See docs/cluster.md.

executor: slurm
jobs: 50 # submissions in the queue at a time
cores: 4 # the most CPUs that one submission asks for; its jobs take turns on them

# squeue works with or without accounting. Where MinJobAge is under 120 seconds, use sacct.
slurm-status-command: squeue

# Each rule sets its own memory and time from the size of the corpus, and doubles both on a retry.
retries: 2
default-resources:
  mem_mb: 1000
  runtime: 10
  # slurm_partition: short
  # slurm_account: my_group

latency-wait: 30 # seconds for a shared file system to show a new file

# Most jobs take seconds, so they are submitted in packs. Each shard is parsed on its own.
groups:
  read_corpus: read
  assign_folds: read
  extract_features: features
  train_hirao_folds: train
  train_dlikman_folds: train
  train_model: train
  predict_sentences: evaluate
  predict_baseline: evaluate
  control_redundancy: evaluate
  read_system: evaluate
  merge_parts: evaluate
  score_documents: evaluate
  score_variant: evaluate
  cross_genres: experiments
  select_features: experiments
  vary_selection: experiments
  vary_genres: experiments
  count_sentences: report
  pick_samples: report
  tabulate_scores: report
  tabulate_studies: report
  tabulate_aic: report
  tabulate_genres: report
  judge_claims: report
  judge_variants: report
  draw_figures: report
  write_report: report
group-components:
  experiments: 4
  features: 8
  train: 4
  evaluate: 12
