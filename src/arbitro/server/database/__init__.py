"""The connection, the migrations, and notices between processes."""
