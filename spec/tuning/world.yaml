groups:
