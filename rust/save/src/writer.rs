//! The thread that encodes and writes, and tries again while that fails.

use std::{
    io,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{
    disk::LogDisk,
    store::{Store, Work},
};

const RETRY_AFTER: Duration = Duration::from_secs(1);

enum Message {
    Work(Work),
    /// Answered after the next attempt at the save.
    AwaitSave(Sender<()>),
    /// Answered after the recordings too.
    Flush(Sender<()>),
    Stop,
}

type Failure = Arc<Mutex<Option<Arc<io::Error>>>>;

pub(crate) struct Writer {
    pub disk: Arc<dyn LogDisk>,
    messages: Sender<Message>,
    failure: Failure,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(store: Store) -> io::Result<Self> {
        let (messages, inbox) = mpsc::channel();
        let (disk, failure) = (store.disk.clone(), Failure::default());
        let report = failure.clone();
        let thread =
            thread::Builder::new().name("saves".into()).spawn(move || serve(store, &inbox, &report))?;
        Ok(Self { disk, messages, failure, thread: Some(thread) })
    }

    pub fn add(&self, work: Work) {
        self.send(Message::Work(work));
    }

    /// Waits until all the work so far is durable, or has failed once more.
    pub fn flush(&self) {
        self.wait(Message::Flush);
    }

    /// Like [`Writer::flush`], but does not wait for a recording to be packed.
    pub fn await_save(&self) {
        self.wait(Message::AwaitSave);
    }

    fn wait(&self, message: fn(Sender<()>) -> Message) {
        let (done, answer) = mpsc::channel();
        self.send(message(done));
        answer.recv().expect("the writer answers whoever waits");
    }

    pub fn failure(&self) -> Option<Arc<io::Error>> {
        self.failure.lock().expect("nothing panics under this lock").clone()
    }

    fn send(&self, message: Message) {
        self.messages.send(message).expect("the writer runs until it is dropped");
    }
}

impl Drop for Writer {
    /// Waits, so that the folder is not let go in the middle of a write.
    fn drop(&mut self) {
        _ = self.messages.send(Message::Stop);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

fn serve(mut store: Store, inbox: &Receiver<Message>, failure: &Failure) {
    let (mut work, mut stopping) = (Work::default(), false);
    while !stopping {
        let first = match inbox.recv_timeout(if work.is_done() { Duration::MAX } else { RETRY_AFTER }) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let (mut awaiting_save, mut awaiting_all) = (Vec::new(), Vec::new());
        // Of the saves that queued behind a slow disk, only the last is written.
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Work(more) => work.add(more),
                Message::AwaitSave(done) => awaiting_save.push(done),
                Message::Flush(done) => awaiting_all.push(done),
                Message::Stop => stopping = true,
            }
        }
        let error = store.write_save(&mut work).err().map(Arc::new);
        let is_saved = error.is_none();
        *failure.lock().expect("nothing panics under this lock") = error;
        awaiting_save.into_iter().for_each(|done| _ = done.send(()));
        if is_saved {
            store.write_recordings(&mut work);
        }
        awaiting_all.into_iter().for_each(|done| _ = done.send(()));
    }
}
