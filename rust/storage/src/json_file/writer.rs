//! The thread that writes, so that no frame waits for a sync, and tries again while that fails.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use super::{Object, copies::Copies};

const RETRY_AFTER: Duration = Duration::from_secs(1);

enum Message {
    Write(Object),
    /// Answered after the next attempt.
    Flush(Sender<()>),
    Stop,
}

pub struct Writer {
    messages: Sender<Message>,
    is_failing: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(copies: Copies) -> io::Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let is_failing = Arc::new(AtomicBool::new(false));
        let report = is_failing.clone();
        let thread =
            thread::Builder::new().name("json".into()).spawn(move || serve(copies, &inbox, &report))?;
        Ok(Self { messages, is_failing, thread: Some(thread) })
    }

    pub fn write(&self, values: Object) {
        self.send(Message::Write(values));
    }

    pub fn flush(&self) {
        let (done, answer) = mpsc::channel();
        self.send(Message::Flush(done));
        answer.recv().expect("the writer answers every flush");
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Ordering::Relaxed)
    }

    fn send(&self, message: Message) {
        self.messages.send(message).expect("the writer runs until it is dropped");
    }
}

impl Drop for Writer {
    /// Waits for one last attempt.
    fn drop(&mut self) {
        _ = self.messages.send(Message::Stop);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

fn serve(mut copies: Copies, inbox: &Receiver<Message>, is_failing: &AtomicBool) {
    let (mut waiting, mut is_stopping) = (Vec::<Sender<()>>::new(), false);
    loop {
        let has_failed = copies.store().is_err();
        is_failing.store(has_failed, Ordering::Relaxed);
        for done in waiting.drain(..) {
            _ = done.send(());
        }
        if is_stopping {
            return;
        }
        let first = inbox.recv_timeout(if has_failed { RETRY_AFTER } else { Duration::MAX });
        // Of the changes that queued behind a slow disk, only the last is written.
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Write(values) => copies.replace(values),
                Message::Flush(done) => waiting.push(done),
                Message::Stop => is_stopping = true,
            }
        }
    }
}
