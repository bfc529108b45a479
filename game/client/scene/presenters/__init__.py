"""A presenter for each seen component. A new file here is found with no further mention."""
