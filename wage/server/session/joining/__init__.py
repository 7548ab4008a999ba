"""Letting newcomers in, and recognising the phones that come back."""
