name: Broken column
sprite: broken_column
size: 2.6
