//! Talking to a site, through expired tokens, rate limits and restarts.

use std::convert::Infallible;
use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::{Mutex, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};
use ureq::Agent;

/// Longer than the longest poll.
const PATIENCE: Duration = Duration::from_secs(40);
/// A ping keeps a quiet socket open, and wakes nothing on the server.
const BETWEEN_PINGS: Duration = Duration::from_secs(30);

#[derive(Deserialize)]
pub struct Refusal {
    pub code: String,
    pub detail: String,
    retry_after: Option<u64>,
}

#[derive(Clone, Default)]
struct Session {
    token: String,
    user_id: String,
}

pub struct Site {
    agent: Agent,
    url: String,
    login: Value,
    session: Mutex<Session>,
}

impl Site {
    /// Registers the bot, unless it has an account already, and signs in.
    pub fn join(url: &str, username: &str, password: &str) -> Result<Self, Refusal> {
        let site = Self {
            agent: Agent::config_builder()
                .http_status_as_error(false)
                .timeout_global(Some(PATIENCE))
                .build()
                .into(),
            url: url.trim_end_matches('/').to_owned(),
            login: json!({ "username": username, "password": password }),
            session: Mutex::default(),
        };
        let email = format!("{username}@example.com");
        let account = json!({ "username": username, "password": password, "email": email, "bot": true });
        match site.post("/api/auth/register", &account) {
            Err(refusal)
                if !["username_taken", "email_taken", "registration_closed"]
                    .contains(&refusal.code.as_str()) =>
            {
                Err(refusal)
            }
            _ => site.sign_in().map(|()| site),
        }
    }

    fn sign_in(&self) -> Result<(), Refusal> {
        let reply = self.post("/api/auth/login", &self.login)?;
        let [token, user_id] = [&reply["access_token"], &reply["user"]["id"]]
            .map(|text| text.as_str().unwrap_or_default().to_owned());
        *self.session.lock().unwrap_or_else(PoisonError::into_inner) = Session { token, user_id };
        Ok(())
    }

    fn session(&self) -> Session {
        self.session.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn get(&self, path: &str) -> Result<Value, Refusal> {
        self.call(path, None)
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<Value, Refusal> {
        self.call(path, Some(body))
    }

    /// Tries until the server answers, or refuses for good.
    fn call(&self, path: &str, body: Option<&Value>) -> Result<Value, Refusal> {
        loop {
            match self.exchange(path, body) {
                Ok(Ok(reply)) => return Ok(reply),
                Ok(Err(refusal)) => self.recover(refusal)?,
                Err(cause) => wait(1, &format!("No answer ({cause})")),
            }
        }
    }

    fn exchange(&self, path: &str, body: Option<&Value>) -> Result<Result<Value, Refusal>, ureq::Error> {
        let (url, bearer) = (format!("{}{path}", self.url), format!("Bearer {}", self.session().token));
        let mut response = match body {
            Some(body) if path.starts_with("/api/auth/") => self.agent.post(url).send_json(body)?,
            Some(body) => self.agent.post(url).header("Authorization", bearer).send_json(body)?,
            None => self.agent.get(url).header("Authorization", bearer).call()?,
        };
        Ok(match response.status().as_u16() {
            204 => Ok(Value::Null),
            ..300 => Ok(response.body_mut().read_json()?),
            _ => Err(response.body_mut().read_json()?),
        })
    }

    /// Does what it takes for a second try to work, or else gives up.
    fn recover(&self, refusal: Refusal) -> Result<(), Refusal> {
        match refusal.retry_after {
            Some(seconds) => wait(seconds, &refusal.code),
            None if refusal.code == "token_expired" => self.sign_in()?,
            None => return Err(refusal),
        }
        Ok(())
    }

    /// Hands each event to `react`, through any number of sockets. Each socket begins with the opening messages.
    pub fn follow_own_channel(
        &self,
        mut react: impl FnMut(&Value) -> Result<(), Refusal>,
    ) -> Result<Infallible, Refusal> {
        loop {
            if let Some(mut socket) = self.connect() {
                while let Some(event) = next_event(&mut socket) {
                    match Refusal::deserialize(&event) {
                        Ok(refusal) if event["type"] == "error" => self.recover(refusal)?,
                        _ => react(&event)?,
                    }
                }
            }
            wait(1, "No connection");
        }
    }

    fn connect(&self) -> Option<Socket> {
        let Session { token, user_id } = self.session();
        let (mut socket, _) =
            tungstenite::connect(format!("{}/ws/me?user={user_id}", self.url.replacen("http", "ws", 1)))
                .ok()?;
        let stream = match socket.get_ref() {
            MaybeTlsStream::Plain(stream) => stream,
            MaybeTlsStream::Rustls(stream) => stream.get_ref(),
            _ => return None,
        };
        stream.set_read_timeout(Some(BETWEEN_PINGS)).ok()?;
        socket.send(Message::text(json!({ "token": token }).to_string())).ok()?;
        Some(socket)
    }
}

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

/// `None` once the socket is lost.
fn next_event(socket: &mut Socket) -> Option<Value> {
    loop {
        match socket.read() {
            // A `pong` is not JSON.
            Ok(message) => match serde_json::from_slice(&message.into_data()) {
                Ok(event) => return Some(event),
                Err(_) => continue,
            },
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
            {
                socket.send(Message::text("ping")).ok()?;
            }
            Err(_) => return None,
        }
    }
}

fn wait(seconds: u64, cause: &str) {
    eprintln!("{cause}: trying again in {seconds} s");
    sleep(Duration::from_secs(seconds));
}
