"""The referee: rulings, examples, common questions, the edition finder and comparisons."""
