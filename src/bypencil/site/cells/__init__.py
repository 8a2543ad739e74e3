"""A chapter's own code cells, made to run on the page. All but `marking_up` also runs there."""
