"""Magic card data: users' files in, an indexed store of card text out."""
