"""A stand-in for ComfyUI, which needs a GPU. It follows ComfyUI's server.py and execution.py: the same routes,
the same checks on a graph, and the same errors. It draws nothing; a test says how each job ends."""

import asyncio
import socket
from contextlib import asynccontextmanager
from email import message_from_bytes, policy
from io import BytesIO
from uuid import uuid4

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from PIL import Image

SIDE, STEPS, SEED, CFG, SHARE = (
    ("INT", 16, 16384),
    ("INT", 1, 4096),
    ("INT", 0, 2**64 - 1),
    ("FLOAT", 0, 100),
    ("FLOAT", 0, 1),
)
GUIDED = {"model": "MODEL", "positive": "CONDITIONING", "negative": "CONDITIONING", "cfg": CFG}
CANVAS = {"width": SIDE, "height": SIDE, "batch_size": STEPS}
FILES = {
    "diffusion_models": [
        "krea2_turbo_fp8_scaled",
        "flux-2-klein-9b-fp8",
        "ideogram4_unconditional_fp8_scaled",
        "ideogram4_fp8_scaled",
    ],
    "text_encoders": ["qwen3vl_4b_fp8_scaled", "qwen_3_4b", "qwen_3_8b_fp8mixed", "qwen3vl_8b_fp8_scaled"],
    "vae": ["qwen_image_vae", "flux2-vae"],
}


def picture(size=(64, 48), kind="PNG", **options):
    Image.new("RGB", size, "teal").save(output := BytesIO(), kind, **options)
    return output.getvalue()


def fault(kind, message, details=""):
    return {"type": kind, "message": message, "details": details, "extra_info": {}}


class Comfy:
    def __init__(self):
        self.files = {folder: [f"{name}.safetensors" for name in names] for folder, names in FILES.items()}
        self.uploads, self.queue, self.history, self.graphs = {}, {}, {}, []
        self.drawn = picture((96, 96))
        self.instant = False
        self.down = False
        # Each node's required inputs, then its outputs. A list is a choice; a tuple is a number and its bounds.
        self.nodes = {
            "UNETLoader": ({"unet_name": self.files["diffusion_models"], "weight_dtype": ["default"]}, ["MODEL"]),
            "CLIPLoader": (
                {"clip_name": self.files["text_encoders"], "type": ["krea2", "flux2", "ideogram4"]},
                ["CLIP"],
            ),
            "VAELoader": ({"vae_name": self.files["vae"]}, ["VAE"]),
            "CLIPTextEncode": ({"text": "STRING", "clip": "CLIP"}, ["CONDITIONING"]),
            "ConditioningZeroOut": ({"conditioning": "CONDITIONING"}, ["CONDITIONING"]),
            "ReferenceLatent": ({"conditioning": "CONDITIONING", "latent": "LATENT"}, ["CONDITIONING"]),
            "EmptyLatentImage": (CANVAS, ["LATENT"]),
            "EmptyFlux2LatentImage": (CANVAS, ["LATENT"]),
            "KSampler": (
                GUIDED
                | {
                    "seed": SEED,
                    "steps": STEPS,
                    "sampler_name": ["euler"],
                    "scheduler": ["simple"],
                    "latent_image": "LATENT",
                    "denoise": SHARE,
                },
                ["LATENT"],
            ),
            "CFGGuider": (GUIDED, ["GUIDER"]),
            "DualModelGuider": (GUIDED | {"model_negative": "MODEL"}, ["GUIDER"]),
            "CFGOverride": ({"model": "MODEL", "cfg": CFG, "start_percent": SHARE, "end_percent": SHARE}, ["MODEL"]),
            "Flux2Scheduler": ({"steps": STEPS, "width": SIDE, "height": SIDE}, ["SIGMAS"]),
            "Ideogram4Scheduler": ({"steps": STEPS, "width": SIDE, "height": SIDE, "mu": CFG, "std": CFG}, ["SIGMAS"]),
            "RandomNoise": ({"noise_seed": SEED}, ["NOISE"]),
            "KSamplerSelect": ({"sampler_name": ["euler"]}, ["SAMPLER"]),
            "SamplerCustomAdvanced": (
                {
                    "noise": "NOISE",
                    "guider": "GUIDER",
                    "sampler": "SAMPLER",
                    "sigmas": "SIGMAS",
                    "latent_image": "LATENT",
                },
                ["LATENT", "LATENT"],
            ),
            "LoadImage": ({"image": self.uploads}, ["IMAGE", "MASK"]),
            "ImageScaleToTotalPixels": (
                {
                    "image": "IMAGE",
                    "upscale_method": ["nearest-exact", "lanczos"],
                    "megapixels": ("FLOAT", 0.01, 16),
                    "resolution_steps": ("INT", 1, 256),
                },
                ["IMAGE"],
            ),
            "GetImageSize": ({"image": "IMAGE"}, ["INT", "INT", "INT"]),
            "VAEEncode": ({"pixels": "IMAGE", "vae": "VAE"}, ["LATENT"]),
            "VAEDecode": ({"samples": "LATENT", "vae": "VAE"}, ["IMAGE"]),
            "SaveImage": ({"images": "IMAGE", "filename_prefix": "STRING"}, []),
        }

    def inputs(self, node_class):
        """Of the first such node in the last graph that was accepted."""
        return next(node["inputs"] for node in self.graphs[-1].values() if node["class_type"] == node_class)

    def finish(self, event="execution_success", **details):
        while self.queue:
            job, _graph = self.queue.popitem()
            good = event == "execution_success"
            outputs = {"save": {"images": [{"filename": "muninn_00001_.png", "subfolder": "", "type": "output"}]}}
            status = {"status_str": "success" if good else "error", "completed": good, "messages": [[event, details]]}
            self.history[job] = {"outputs": outputs if good else {}, "status": status}

    def _faults(self, graph, node):
        for name, wanted in self.nodes[node["class_type"]][0].items():
            value, kind = node["inputs"].get(name), wanted[0] if isinstance(wanted, tuple) else wanted
            if value is None:
                yield fault("required_input_missing", "Required input is missing", name)
            elif isinstance(value, list):
                if self.nodes[graph[value[0]]["class_type"]][1][value[1]] != kind:
                    yield fault("return_type_mismatch", "Return type mismatch between linked nodes", name)
            elif isinstance(wanted, list | dict):
                if value not in wanted:
                    yield fault("value_not_in_list", "Value not in list", f"{name}: '{value}' not in {list(wanted)}")
            elif isinstance(wanted, tuple) and not wanted[1] <= value <= wanted[2]:
                yield fault("value_bigger_than_max", f"Value {value} out of range", name)

    def _rejection(self, graph):
        if unknown := [node["class_type"] for node in graph.values() if node["class_type"] not in self.nodes]:
            return fault("invalid_prompt", f"Cannot execute because node {unknown[0]} does not exist."), {}
        if not any(node["class_type"] == "SaveImage" for node in graph.values()):
            return fault("prompt_no_outputs", "Prompt has no outputs"), {}
        errors = {
            key: {"errors": faults, "class_type": node["class_type"]}
            for key, node in graph.items()
            if (faults := list(self._faults(graph, node)))
        }
        return (
            (fault("prompt_outputs_failed_validation", "Prompt outputs failed validation"), errors) if errors else None
        )

    def app(self):
        app = FastAPI()

        @app.get("/models/{folder}")
        async def models(folder: str):
            return self.files.get(folder, Response(status_code=404))

        @app.get("/object_info/{name}")
        async def object_info(name: str):
            return {name: {"name": name}} if name in self.nodes else {}

        @app.post("/upload/image")
        async def upload(request: Request):
            head = f"Content-Type: {request.headers['content-type']}\r\n\r\n".encode()
            parts = message_from_bytes(head + await request.body(), policy=policy.HTTP).iter_parts()
            form = {part.get_param("name", header="content-disposition"): part for part in parts}
            name, kind = form["image"].get_filename(), form["type"].get_content() if "type" in form else "input"
            self.uploads[name if kind == "input" else f"{name} [{kind}]"] = form["image"].get_payload(decode=True)
            return {"name": name, "subfolder": "", "type": kind}

        @app.post("/prompt")
        async def prompt(body: dict):
            if rejection := self._rejection(graph := body["prompt"]):
                return JSONResponse(dict(zip(("error", "node_errors"), rejection, strict=True)), 400)
            self.queue[job := str(uuid4())] = graph
            self.graphs.append(graph)
            if self.instant:
                self.finish()
            return {"prompt_id": job, "number": len(self.graphs), "node_errors": {}}

        @app.get("/queue")
        async def queue():
            entries = [[number, job, graph, {}, []] for number, (job, graph) in enumerate(self.queue.items())]
            return (
                Response(status_code=502) if self.down else {"queue_running": entries[:1], "queue_pending": entries[1:]}
            )

        @app.post("/queue")
        async def delete(body: dict):
            for job in set(body["delete"]) & set(list(self.queue)[1:]):
                del self.queue[job]
            return Response()

        @app.get("/history/{job}")
        async def history(job: str):
            return {job: self.history[job]} if job in self.history else {}

        @app.get("/view")
        async def view(filename: str, type: str):
            found = (filename, type) == ("muninn_00001_.png", "output")
            return Response(self.drawn, media_type="image/png") if found else Response(status_code=404)

        return app


@asynccontextmanager
async def comfyui():
    comfy = Comfy()
    with socket.create_server(("127.0.0.1", 0)) as listening:
        comfy.url = f"http://127.0.0.1:{listening.getsockname()[1]}"
        server = uvicorn.Server(uvicorn.Config(comfy.app(), log_config=None, lifespan="off"))
        serving = asyncio.create_task(server.serve([listening]))
        try:
            yield comfy
        finally:
            server.should_exit = True
            await serving
