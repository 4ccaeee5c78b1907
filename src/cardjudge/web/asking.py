"""How a route hands its work to a worker process."""

from typing import Annotated, TypeAlias

from fastapi import Depends, Query, Request, Response

from cardjudge.kernel.text import Lang
from cardjudge.web.describing import described
from cardjudge.web.guards import respond
from cardjudge.web.pool import Pool
from cardjudge.web.worker import Job


class _Asker:
    def __init__(self, pool: Pool, lang: Lang) -> None:
        self._pool = pool
        self._lang = lang

    async def __call__(self, job: Job, *values: object) -> Response:
        return respond(await self._pool.run(job, self._lang, *values))


async def _asker(
    request: Request,
    lang: Annotated[Lang, Query(**described("The language of all wording.", "文言の言語。"))] = "en",
) -> _Asker:
    return _Asker(request.app.state.pool, lang)


Ask: TypeAlias = Annotated[_Asker, Depends(_asker)]
