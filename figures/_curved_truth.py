"""The made-up world of the bias and variance slides, in which the true mean is known."""

import numpy as np

from regfig.numeric import normal_errors

TRUTH = np.polynomial.Polynomial([2, 1.2, -0.9])
NOISE = 0.3
SMALL = 12
GRID = np.linspace(-1, 1, 61)


def inputs(n):
    return np.linspace(-1, 1, n)


def responses(x, seed):
    return TRUTH(x) + normal_errors(x.size, NOISE, seed=seed).reshape(x.shape)
