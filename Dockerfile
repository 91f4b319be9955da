FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/solitaire \
    && /opt/solitaire/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home solitaire && install -d -o solitaire -m 700 /data
COPY --from=build /opt/solitaire /opt/solitaire
ENV PATH=/opt/solitaire/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SOLITAIRE_DATA_DIR=/data \
    SOLITAIRE_HOST=0.0.0.0 \
    PORT=8000
USER 10001
WORKDIR /home/solitaire
# Compile the solver into the user's cache. The generic code runs on any machine of this kind.
ENV NUMBA_CPU_NAME=generic
RUN python -c "import solitaire.solver.search.core"
EXPOSE 8000
CMD ["solitaire", "serve"]
