#include "base/crew.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

namespace goishi {
namespace {

using CrewClock = std::chrono::steady_clock;

// A thread that has waited this long gives up its core.
constexpr std::chrono::microseconds crew_patience{200};

// A helper sleeps after this long without a task. Waking it can take longer than a job does.
constexpr std::chrono::milliseconds longest_idling{10};

}  // namespace

void wait_for(const std::atomic<std::size_t>& count, std::size_t wanted) {
  if (count >= wanted) {
    return;
  }
  const CrewClock::time_point since = CrewClock::now();
  while (count < wanted) {
    if (CrewClock::now() - since > crew_patience) {
      std::this_thread::yield();
    }
  }
}

Crew::~Crew() {
  {
    const std::scoped_lock lock(mutex_);
    dismissed_ = true;
  }
  wake_.notify_all();
  for (std::thread& helper : helpers_) {
    helper.join();
  }
}

void Crew::for_each(std::size_t count, Visit<std::size_t> task) {
  if (threads_ <= 1 || count <= 1) {
    for (std::size_t index = 0; index < count; ++index) {
      task(index);
    }
    return;
  }
  run_job(urgent_, [count](Release let_begin) { let_begin(count); }, task);
}

void Crew::follow(FunctionRef<void(Release)> lead, Visit<std::size_t> task) {
  run_job(following_, lead, task);
}

void Crew::run_job(Queue& queue, FunctionRef<void(Release)> lead, Visit<std::size_t> task) {
  queue.task = &task;
  queue.first_task = queue.released;
  lead([&](std::size_t count) { release(queue, queue.first_task + count); });
  while (queue.run_one_task()) {
  }
  wait_for(queue.finished, queue.released);
}

void Crew::release(Queue& queue, std::size_t end) {
  if (end == queue.released) {
    return;
  }
  queue.released = end;
  recruit(std::min<std::size_t>(threads_ - 1, end - queue.claimed));
  if (sleepers_ > 0) {
    const std::scoped_lock lock(mutex_);
    wake_.notify_all();
  }
}

void Crew::recruit(std::size_t helpers) {
  try {
    while (helpers_.size() < helpers) {
      helpers_.emplace_back([this] { help(); });
    }
  } catch (const std::system_error&) {
    threads_ = static_cast<unsigned>(helpers_.size()) + 1;
  }
}

bool Crew::Queue::run_one_task() {
  for (std::size_t next = claimed; next != released;) {
    if (claimed.compare_exchange_weak(next, next + 1)) {
      (*task)(next - first_task);
      ++finished;
      return true;
    }
  }
  return false;
}

void Crew::help() {
  CrewClock::time_point idle_since = CrewClock::now();
  while (!dismissed_) {
    if (urgent_.run_one_task() || following_.run_one_task()) {
      idle_since = CrewClock::now();
    } else if (CrewClock::now() - idle_since < longest_idling) {
      // If another program wants this core, let it have it while no task is held here.
      std::this_thread::yield();
    } else {
      std::unique_lock lock(mutex_);
      ++sleepers_;
      wake_.wait(lock,
                 [this] { return dismissed_ || urgent_.has_task() || following_.has_task(); });
      --sleepers_;
      idle_since = CrewClock::now();
    }
  }
}

}  // namespace goishi
