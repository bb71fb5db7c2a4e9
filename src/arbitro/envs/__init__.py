"""PettingZoo environments: `kumite_v0` and `takkure_v0`. They need the extra `envs`."""
