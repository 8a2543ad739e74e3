"""What the rest of the package leans on: argument checks, number formats, colours, progress."""
