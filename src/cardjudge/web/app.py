"""The server: the page, its routes and the API, behind the guards."""

import mimetypes
from functools import cache, partial
from pathlib import Path
from typing import Any, Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

import cardjudge
from cardjudge.judge.schema import situation_schema
from cardjudge.kernel.text import Text
from cardjudge.service.refusals import Refusal
from cardjudge.web import api
from cardjudge.web.guards import Guards, refuse
from cardjudge.web.pool import Pool
from cardjudge.web.worker import MALFORMED

_STATIC: Final = Path(__file__).parent / "static"


def create_app(pool: Pool, host: str = "127.0.0.1") -> FastAPI:
    """`host` is the address that it listens on, which decides the names that it answers to."""
    app = FastAPI(
        title="cardjudge",
        version=cardjudge.__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,  # FastAPI's own pages load their scripts from a CDN
        redoc_url=None,
        lifespan=lambda _: pool.running(),
        exception_handlers=dict.fromkeys((Refusal, RequestValidationError, HTTPException), _refuse),
    )
    app.state.pool = pool
    app.include_router(api.router)
    for path, page in (("/", "index.html"), ("/api/docs", "api.html")):
        app.router.add_route(path, partial(_send, _STATIC / page), include_in_schema=False)
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which a browser will not run
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=_STATIC))
    app.add_middleware(GZipMiddleware, minimum_size=2000, compresslevel=1)
    app.add_middleware(Guards, host=host)
    _describe_situations(app)
    return app


async def _send(file: Path, request: Request) -> Response:
    return FileResponse(file)


async def _refuse(request: Request, error: Exception) -> Response:
    """Every refusal has the one shape."""
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        error = Refusal(422, MALFORMED(why=f"{'.'.join(map(str, first['loc']))}: {first['msg']}"))
    headers = error.headers if isinstance(error, HTTPException) else None
    if isinstance(error, HTTPException):
        error = Refusal(error.status_code, Text(error.detail, error.detail))
    assert isinstance(error, Refusal)
    response = refuse(error, request.scope)
    response.headers.update(headers or {})
    return response


def _describe_situations(app: FastAPI) -> None:
    """Add the situations' JSON Schema to the OpenAPI description, when that is first asked for."""
    plain = app.openapi

    @cache
    def described() -> dict[str, Any]:
        description = plain()
        schema = {key: value for key, value in situation_schema().items() if key != "$schema"}
        description["components"]["schemas"]["Situation"] = schema
        return description

    app.openapi = described  # type: ignore[method-assign]
