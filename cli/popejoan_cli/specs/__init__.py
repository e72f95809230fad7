"""The OpenAPI and AsyncAPI documents. They cover every service, so they are made here."""
