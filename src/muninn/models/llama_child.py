"""The embedded llama.cpp server's process. It reads its settings from standard input,
prints its address, and exits when standard input closes, which is when its parent dies."""

import json
import os
import signal
import sys
import threading


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C in the chat cancels a turn, not the model
    os.nice(5)  # on a machine with few cores, reflexes and speech go first
    settings = json.loads(sys.stdin.readline())
    watchdog = threading.Thread(target=_exit_with_parent)
    watchdog.start()

    import xllamacpp

    params = xllamacpp.CommonParams()
    params.model.path = settings["path"]
    params.n_ctx = settings["context"]
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [settings["key"]]
    params.n_parallel = 1
    params.cache_ram_mib = settings["cache_mib"]  # keeps each lane's prefix while another runs
    params.slot_prompt_similarity = 0.0
    params.slot_save_path = settings.get("saved", "")
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    params.ui = False
    params.verbosity = 1  # errors only: higher levels may log what people said
    try:
        server = xllamacpp.Server(params)
    except Exception as error:
        print(error, file=sys.stderr)
        os._exit(1)
    print(server.listening_address, flush=True)
    watchdog.join()


def _exit_with_parent() -> None:
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    main()
