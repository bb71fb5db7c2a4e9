"""The rules of Takkure, a folder for each part of the rulebook. Comments cite the rules' ids."""
