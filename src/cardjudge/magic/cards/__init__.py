"""The cards: the built-in ones, the user's card data, and finding one among them."""
