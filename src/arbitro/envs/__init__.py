"""PettingZoo environments: `kumite_v1` and `takkure_v0`. They need the extra `envs`."""
