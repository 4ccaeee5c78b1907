"""All that the page and other programs can ask, from JSON to JSON. `requests.call` is the way in."""
