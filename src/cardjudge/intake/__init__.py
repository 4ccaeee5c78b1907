"""One intake for the files that users bring."""
