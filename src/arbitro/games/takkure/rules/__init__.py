"""The rules of Takkure, a module for each chapter. Comments cite the ids of the rules page."""
