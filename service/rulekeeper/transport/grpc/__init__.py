"""The operations as gRPC services."""
