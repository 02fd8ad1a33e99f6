//! Every path outside the API that no static file answers.

use worker::{Env, Headers, Method, Request, RequestInit, Response};

use super::{previews::Preview, router};
use crate::reply::Reply;

/// Files under here are named by their content, and cached for good.
const STATIC_FILES: &str = "/static/";
const PLAIN_TITLE: &str = "<title>Gridhall</title>";

pub async fn serve(request: Request, env: Env, path: &str) -> Reply {
    if path.starts_with(STATIC_FILES) {
        return missing_file();
    }
    // Any other path is the app's. The method is passed on, so that one that pages do not take gets its 405.
    let home = request.url()?.join("/").map_err(worker::Error::from)?;
    let same_method = RequestInit { method: request.method(), ..RequestInit::default() };
    let page = env.assets("ASSETS")?.fetch(home, Some(same_method)).await?;

    // Whatever goes wrong with a preview, the plain page is served, and the app explains.
    if request.method() == Method::Get
        && let Some((kind, parameters)) = router::previewed_page_at(path)
        && let Ok(preview) = Preview::load(kind, request, env, parameters).await
    {
        return with_preview(page, &preview).await;
    }
    Ok(page)
}

/// The file may be of another release, which a deploy can bring back, so nobody may cache its absence.
fn missing_file() -> Reply {
    let response = Response::error("There is no such file.", 404)?;
    response.headers().set("Cache-Control", "no-store")?;
    response.headers().set("Content-Type", "text/plain; charset=utf-8")?;
    response.headers().set("X-Content-Type-Options", "nosniff")?;
    Ok(response)
}

async fn with_preview(mut page: Response, preview: &Preview) -> Reply {
    let still_holds = |(name, _): &(String, String)| !matches!(name.as_str(), "etag" | "content-length");
    let headers: Headers = page.headers().entries().filter(still_holds).collect();
    let html = page.text().await?.replacen(PLAIN_TITLE, &preview.tags(), 1);
    Ok(Response::from_bytes(html.into_bytes())?.with_headers(headers))
}
