"""What clients and servers say to each other: the routes, and the types of all that is sent.

The docstrings of these types and of their fields are published in openapi.json and asyncapi.json.
"""
