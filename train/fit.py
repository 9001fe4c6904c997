"""Fits one model for each held-out fold, and a last one on every row.

Usage: fit.py FOLDER. The folder holds job.json and the arrays that it needs; the models go to models.json.
"""
import json
import sys
from base64 import b64encode
from pathlib import Path

import lightgbm
import numpy as np
from scipy.sparse import csr_matrix, vstack
from sklearn.linear_model import LogisticRegression

# Rows that come back with LightGBM's own prediction, for the test of the engine's inference.
EXAMPLES = 100

folder = Path(sys.argv[1])
job = json.loads((folder / "job.json").read_text())


def load(name, dtype):
    return np.fromfile(folder / name, dtype=dtype)


targets, weights, folds = load("targets", "f4"), load("weights", "f4"), load("folds", "u1")


def linear_fitter():
    rows = csr_matrix(
        (load("values", "f4"), load("columns", "i4"), load("starts", "i4")), shape=(len(targets), job["width"]), dtype="f8"
    )

    def fit(chosen):
        # A soft target is a row of each class, with its weight divided between them.
        shares = np.concatenate([targets[chosen], 1 - targets[chosen]]) * np.tile(weights[chosen], 2)
        classes = np.repeat([1, 0], chosen.sum())
        used = shares > 0
        model = LogisticRegression(C=job["C"], max_iter=200, tol=1e-4)
        model.fit(vstack([rows[chosen]] * 2).tocsr()[used], classes[used], sample_weight=shares[used])
        return model.coef_[0].round(4).tolist()

    return fit


def tree_fitter():
    parameters = {"objective": "cross_entropy", "seed": 1, "deterministic": True, "force_col_wise": True, "verbose": -1}
    parameters.update(job["parameters"])
    rows = load("rows", "u1").reshape(-1, job["width"])
    data = lightgbm.Dataset(rows, targets, weight=weights / weights.mean(), params=parameters).construct()

    def fit(chosen):
        schedule = lightgbm.reset_parameter(learning_rate=job["rates"])
        booster = lightgbm.train(parameters, data.subset(np.flatnonzero(chosen)), len(job["rates"]), callbacks=[schedule])
        examples = rows[:: -(-len(rows) // EXAMPLES)]
        return {
            "trees": [tree["tree_structure"] for tree in booster.dump_model()["tree_info"]],
            "examples": [
                {"row": b64encode(row).decode(), "logOdds": round(value, 6)}
                for row, value in zip(examples, booster.predict(examples, raw_score=True).tolist())
            ],
        }

    return fit


fit = {"linear": linear_fitter, "trees": tree_fitter}[job["kind"]]()
(folder / "models.json").write_text(json.dumps([fit(folds != fold) for fold in range(job["models"])]))
