"""The rules of Kumite, a module for each chapter. Keep them fit for mypyc."""
