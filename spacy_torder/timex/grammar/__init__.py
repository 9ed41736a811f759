"""What words can mean, whatever surrounds them."""
