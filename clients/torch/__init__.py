"""Checks and times the stock torch-npu wheel on Foothill, against the same code on the CPU."""
