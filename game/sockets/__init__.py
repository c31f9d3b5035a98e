"""The WebSocket: commands up, HTML down."""
