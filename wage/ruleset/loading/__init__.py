"""From files or text to one document, with whatever it extends merged in."""
