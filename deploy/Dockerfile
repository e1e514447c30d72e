# UNTESTED: this image has never been built or run. See docs/backup-and-deployment.md.
FROM python:3.11-slim-bookworm

RUN apt-get update \
    && apt-get install --yes --no-install-recommends bubblewrap libgomp1 \
    && rm -rf /var/lib/apt/lists/*

COPY pyproject.toml constraints.txt README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source

RUN useradd --create-home --uid 1000 muninn && install --directory --owner muninn --mode 700 /data /cache
USER muninn
ENV MUNINN_HOME=/data XDG_CACHE_HOME=/cache MUNINN_WEB__HOST=0.0.0.0
VOLUME ["/data", "/cache"]
EXPOSE 8765

ENTRYPOINT ["muninn"]
CMD ["serve"]
