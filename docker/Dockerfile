# Build from the repository's root: docker build -f docker/Dockerfile .
FROM python:3.12-slim AS build
RUN pip install --no-cache-dir "uv>=0.8"
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
# The dependencies first, so that a change to the code does not fetch them again.
ENV UV_TORCH_BACKEND=cpu UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 VIRTUAL_ENV=/opt/normgraph
RUN uv venv /opt/normgraph && uv pip install -r pyproject.toml
COPY cypher cypher
COPY graphdb graphdb
COPY ingest ingest
COPY matching matching
COPY ui ui
RUN uv pip install --no-deps .

FROM python:3.12-slim
COPY --from=build /opt/normgraph /opt/normgraph
RUN useradd --uid 1000 --create-home normgraph && install -d -o normgraph -m 700 /data
ENV PATH=/opt/normgraph/bin:$PATH NORMGRAPH_HOME=/data/home NORMGRAPH_CACHE=/data/downloads
USER normgraph
WORKDIR /data
VOLUME /data
EXPOSE 8501
HEALTHCHECK --interval=15s --timeout=5s --start-period=120s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8501/_stcore/health')"]
CMD ["normgraph", "up", "--host", "0.0.0.0", "--no-browser", "--port", "8501"]
