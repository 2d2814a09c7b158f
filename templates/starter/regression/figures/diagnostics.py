"""Three views of the residuals."""

import numpy as np
from _axes import dots
from _model import fit

from regfig import figure, marks


@figure(size=(1152, 370))
def diagnostics(fig):
    pattern, shape, pull = fig.subplots(1, 3)

    dots(pattern, fit.fitted, fit.residuals, "residual")
    pattern.set(xlabel="Fitted value", ylabel="Residual")

    quantiles, scaled = fit.normal_qq
    dots(shape, quantiles, scaled, "residual")
    marks.line(shape, quantiles[[0, -1]], quantiles[[0, -1]], color="ink", width=1.3, dashed=True)
    shape.set(xlabel="Normal quantile", ylabel="Standardised residual")

    dots(pull, fit.leverage, fit.residuals, "residual")
    pull.set(xlabel="Leverage", ylabel="Residual", xlim=(0, 1.1 * fit.leverage.max()))

    for ax in (pattern, pull):
        ax.axhline(0, color="ink", linewidth=1.3, linestyle="--")
        ax.locator_params("x", nbins=3)
    return {"beyond_two": np.sum(np.abs(scaled) > 2), "leverage": fit.leverage.max()}
