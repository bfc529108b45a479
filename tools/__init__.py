"""The command line, reports and generators."""
