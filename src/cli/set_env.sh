# Source this file from bash or zsh to use the toolkit in whose folder it lies.
# shellcheck shell=bash

# zsh has no BASH_SOURCE, and names a sourced file in the prompt escape %x.
# shellcheck disable=SC2296
eval "$("$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]:-${(%):-%x}}")")/bin/foothill" env || echo false)"
