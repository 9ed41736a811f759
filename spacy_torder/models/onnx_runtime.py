"""The one place that imports ONNX Runtime, whose official builds report to Microsoft by default."""

import os
from importlib import import_module
from types import ModuleType


def import_onnxruntime(module: str = "onnxruntime") -> ModuleType:
    """Import ONNX Runtime, or one of its modules, with telemetry off."""
    # Only the variable stops the device id and the first report, and only before the import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    # Windows' event tracing does not read the variable.
    import_module("onnxruntime").disable_telemetry_events()
    return import_module(module)
