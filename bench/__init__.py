"""Times Foothill's operators beside PyTorch and the hardware's limits. Run it with ./build.sh bench."""
