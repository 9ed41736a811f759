"""The one place that imports ONNX Runtime, whose official builds report to Microsoft by default."""

import os
from importlib import import_module
from types import ModuleType
from typing import Any


def import_onnxruntime(module: str = "onnxruntime") -> ModuleType:
    """Import ONNX Runtime, or one of its modules, with telemetry off."""
    # Only the variable stops the device id and the first report, and only before the import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    # Windows' event tracing does not read the variable.
    import_module("onnxruntime").disable_telemetry_events()
    return import_module(module)


def open_graph(graph: bytes, provider: str = "CPUExecutionProvider", threads: int = 1) -> Any:
    onnxruntime = import_onnxruntime()
    if provider not in (available := onnxruntime.get_available_providers()):
        raise ValueError(f"ONNX Runtime has no provider {provider!r} here, only {available}.")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    return onnxruntime.InferenceSession(graph, options, providers=[provider])
