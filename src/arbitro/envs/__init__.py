"""PettingZoo environments: `kumite_v1` and `takkure_v1`. They need the extra `envs`."""
