"""HTTP, WebSocket and storage. The server decides everything; the page only asks and draws."""
