"""REST and gRPC. They translate between the wire and the operations, and nothing more."""
